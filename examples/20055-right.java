// A right solution to 20055. The cells stay put, and `first` is the one at position 1.
import java.util.Scanner;

public class Main {
    static int[] durability;
    static int first, worn;

    static boolean stepOn(int position) {
        int cell = (first + position) % durability.length;
        if (durability[cell] == 0) {
            return false;
        }
        if (--durability[cell] == 0) {
            worn++;
        }
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), k = in.nextInt();
        durability = new int[2 * n];
        for (int i = 0; i < 2 * n; i++) {
            durability[i] = in.nextInt();
        }

        boolean[] robot = new boolean[n];
        int steps = 0;
        for (; worn < k; steps++) {
            first = (first + 2 * n - 1) % (2 * n);
            System.arraycopy(robot, 0, robot, 1, n - 1);
            robot[n - 1] = false;
            for (int i = n - 2; i > 0; i--) {
                if (robot[i] && !robot[i + 1] && stepOn(i + 1)) {
                    robot[i] = false;
                    robot[i + 1] = true;
                }
            }
            robot[0] = stepOn(0);
        }
        System.out.println(steps);
    }
}
