// Measures the top side, then the right one.
// moves: h + w - 2
public class Sides {
    static int rooms(char direction) {
        int rooms = 1;
        for (; Robot.canMove(direction); rooms++) Robot.moveRobot(direction);
        return rooms;
    }

    public static void main(String[] args) {
        Robot.display(rooms('E') * rooms('S'));
    }
}
