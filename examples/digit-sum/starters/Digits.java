public class Digits {
    static int digitSum(int number) {
        // TODO: this is only the last digit.
        return number % 10;
    }
}
