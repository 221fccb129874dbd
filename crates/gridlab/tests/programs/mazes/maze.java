// gridlab: robot-maze
import java.util.HashSet;
import java.util.Set;

public class Maze {
    static final int[] STEPS = {-1000, 1000, 1, -1};
    static Set<Integer> seen = new HashSet<>();

    static void explore(int room) {
        seen.add(room);
        for (int way = 0; way < 4; way++) {
            if (Robot.canMove("NSEW".charAt(way)) && !seen.contains(room + STEPS[way])) {
                Robot.moveRobot("NSEW".charAt(way));
                explore(room + STEPS[way]);
                Robot.moveRobot("SNWE".charAt(way));
            }
        }
    }

    public static void main(String[] args) {
        explore(0);
        Robot.display(seen.size());
    }
}
