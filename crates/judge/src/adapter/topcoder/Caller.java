class GridlabCaller {
    public static void main(String[] args) throws Throwable {
        String[] lines = new String(System.in.readAllBytes()).trim().split("\n");
        String[] pieces = java.util.Arrays.copyOfRange(lines, 1, lines.length);
        System.out.println("\nhowMany returned " + new UnderControl().howMany(pieces));
    }
}
