// gridlab: robot-anywhere
// Measures each side from wall to wall.
// moves: 2h + 2w - 4
public class Anywhere {
    static int roomsBetween(char oneEnd, char otherEnd) {
        while (Robot.canMove(oneEnd)) Robot.moveRobot(oneEnd);
        int rooms = 1;
        for (; Robot.canMove(otherEnd); rooms++) Robot.moveRobot(otherEnd);
        return rooms;
    }

    public static void main(String[] args) {
        Robot.display(roomsBetween('N', 'S') * roomsBetween('W', 'E'));
    }
}
