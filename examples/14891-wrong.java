// A solution to 14891 with one mistake. Can you see it before sangeo does?
import java.util.Scanner;

public class Main {
    static String[] gears = new String[4];

    static void turn(int index, int direction, int from) {
        String gear = gears[index];
        int cut = direction == 1 ? 7 : 1;
        gears[index] = gear.substring(cut) + gear.substring(0, cut);

        int left = index - 1, right = index + 1;
        if (left >= 0 && left != from && gears[left].charAt(2) != gears[index].charAt(6)) {
            turn(left, -direction, index);
        }
        if (right < 4 && right != from && gears[index].charAt(2) != gears[right].charAt(6)) {
            turn(right, -direction, index);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int i = 0; i < 4; i++) {
            gears[i] = in.next();
        }
        for (int k = in.nextInt(); k > 0; k--) {
            int index = in.nextInt() - 1;
            turn(index, in.nextInt(), index);
        }

        int score = 0;
        for (int i = 0; i < 4; i++) {
            if (gears[i].charAt(0) == '1') {
                score += 1 << i;
            }
        }
        System.out.println(score);
    }
}
