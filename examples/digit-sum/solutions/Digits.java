import java.util.Scanner;

public class Digits {
    static int digitSum(int number) {
        return number == 0 ? 0 : number % 10 + digitSum(number / 10);
    }

    // Students try their functions like this. The driver runs in its place.
    public static void main(String[] args) {
        System.out.println("It gives " + digitSum(new Scanner(System.in).nextInt()));
    }
}
