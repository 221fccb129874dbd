import java.util.Scanner;

public class Driver {
    public static void main(String[] args) {
        System.out.println(Digits.digitSum(new Scanner(System.in).nextInt()));
    }
}
