[title]
en: Gears
ko: 톱니바퀴

[statement.story]
en: Four gears with magnetic teeth stand side by side. You turn them one command at a time, and a
    turning gear may drag its neighbours along. Find the score when all commands are done.
ko: 톱니마다 자석이 달린 톱니바퀴 네 개가 나란히 놓여 있습니다. 명령에 따라 하나씩 돌리는데, 도는
    바퀴는 옆 바퀴까지 함께 돌릴 수 있습니다. 명령을 모두 수행한 뒤의 점수를 구하세요.

[phase.start]
en: Start
ko: 시작
rule en: The gears are 1 to 4 from the left. Each has teeth 0 to 7, clockwise from twelve o'clock, and
    each tooth is a north pole (0) or a south pole (1). A gear's tooth 2 meets tooth 6 of the next
    gear on the right.
rule ko: 바퀴는 왼쪽부터 1~4번입니다. 톱니는 12시 방향부터 시계 방향으로 0~7번이고, 각각 N극(0) 또는
    S극(1)입니다. 한 바퀴의 2번 톱니는 바로 오른쪽 바퀴의 6번 톱니와 맞닿습니다.

[phase.spread]
en: Spread
ko: 전파
rule en: A command names a gear and a direction. Before anything moves, work outwards on both sides:
    the neighbour of a turning gear will turn the other way if the two teeth that meet have
    different poles. If they are alike, it and every gear beyond it stay still.
rule ko: 명령은 바퀴 하나와 방향을 정합니다. 아무것도 돌리기 전에 양쪽으로 차례로 살펴봅니다. 도는 바퀴와
    맞닿은 극이 다른 옆 바퀴는 반대 방향으로 돕니다. 극이 같으면 그 바퀴와 그 너머의 바퀴는 모두 돌지
    않습니다.

[phase.turn]
en: Turn
ko: 회전
rule en: The chosen gears all move by one tooth together. Clockwise, tooth 7 comes to the top;
    counter-clockwise, tooth 1 does. Teeth are then numbered afresh from the top.
rule ko: 돌기로 정해진 바퀴가 동시에 한 칸씩 돕니다. 시계 방향이면 7번 톱니가, 반시계 방향이면 1번 톱니가
    12시로 옵니다. 톱니 번호는 다시 12시부터 셉니다.

[phase.score]
en: Score
ko: 점수
rule en: After the last command, a south pole at twelve o'clock is worth 1 point on gear 1, 2 on gear 2,
    4 on gear 3 and 8 on gear 4. A north pole is worth nothing.
rule ko: 마지막 명령이 끝난 뒤 12시 톱니가 S극이면 1번 바퀴는 1점, 2번은 2점, 3번은 4점, 4번은 8점을
    얻습니다. N극이면 0점입니다.

[statement.input]
en: Four lines give gears 1 to 4, each as eight digits without spaces, starting from tooth 0. The
    next line has the number of commands K. Each of K lines then has a gear's number and a
    direction: 1 for clockwise, or -1 for counter-clockwise.
ko: 처음 네 줄에 1~4번 바퀴의 톱니가 0번부터 공백 없이 여덟 자리씩 주어집니다. 다음 줄에 명령의 수 K가,
    이어지는 K개의 줄에 바퀴 번호와 방향이 주어집니다. 방향은 1이 시계 방향, -1이 반시계 방향입니다.

[statement.limits]
en: 1 ≤ K ≤ 100
ko: 1 ≤ K ≤ 100

[statement.output]
en: Print the total of the four gears' points.
ko: 네 바퀴의 점수 합을 출력합니다.

[statement.example]
en: Command 1 turns gear 1 clockwise. Its tooth 2 is 1 and gear 2's tooth 6 is 0, so gear 2 turns
    counter-clockwise. Gears 2 and 3 meet at 0 and 0, so the spread ends. The gears are now
    10110000, 00100011, 11000100 and 00101101.\n
    Command 2 turns gear 3 counter-clockwise. It meets gear 2 at 1 and 0, so gear 2 turns clockwise.
    Gears 1 and 2 meet at 1 and 1, and gears 3 and 4 at 0 and 0, so nothing else moves. The gears
    end as 10110000, 10010001, 10001001 and 00101101, which score 1 + 2 + 4 + 0 = 7.
ko: 첫 명령은 1번을 시계 방향으로 돌립니다. 1번의 2번 톱니는 1, 2번 바퀴의 6번 톱니는 0이므로 2번은
    반시계 방향으로 돕니다. 2번과 3번은 0과 0으로 맞닿아 전파가 멈춥니다. 바퀴는 10110000, 00100011,
    11000100, 00101101이 됩니다.\n
    둘째 명령은 3번을 반시계 방향으로 돌립니다. 2번과는 1과 0으로 맞닿아 2번이 시계 방향으로 돕니다.
    1번과 2번은 1과 1, 3번과 4번은 0과 0이라 더 돌지 않습니다. 바퀴는 10110000, 10010001, 10001001,
    00101101이 되고 점수는 1 + 2 + 4 + 0 = 7입니다.

[statement.note]
en: Keep each gear in an array or a deque of eight, and a second array with each gear's direction
    for the current command. Spreading is three comparisons and turning at most 32 moves, so time
    is no concern. Most wrong answers come from turning a gear before its other contact has been
    compared, or from letting the spread continue past a gear that stays still.
ko: 바퀴는 길이 8인 배열이나 덱으로 두고, 이번 명령에서 각 바퀴가 돌 방향을 별도 배열에 적으세요. 전파는
    비교 세 번, 회전은 많아야 32번의 이동이라 시간은 넉넉합니다. 반대쪽 접점을 비교하기 전에 바퀴를 먼저
    돌리거나, 돌지 않는 바퀴 너머로 전파를 이어 가서 틀리는 경우가 많습니다.

[field.teeth]
en: a gear's teeth
ko: 바퀴의 톱니

[field.commands]
en: the number of commands K
ko: 명령의 수 K

[field.gear]
en: a gear's number
ko: 바퀴 번호

[field.direction]
en: a direction
ko: 방향
