// Describe your method here.
public class Main {
    // Robot.canMove('N')     whether this room has a door to the 'N', 'S', 'E' or 'W'
    // Robot.moveRobot('N')   goes through that door
    // Robot.display(number)  gives the answer
    public static void main(String[] args) {
        int rooms = 1;
        // TODO: this finds two rooms at most.
        if (Robot.canMove('E')) {
            Robot.moveRobot('E');
            rooms++;
        }
        Robot.display(rooms);
    }
}
