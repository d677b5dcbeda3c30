[panel.belt]
en: Belt (durabilities)
ko: 벨트(내구도)

[look.robot]
en: a robot
ko: 로봇

[look.worn]
en: a worn-out cell (durability 0)
ko: 내구도가 0인 칸

[look.exit]
en: where robots get off
ko: 내리는 위치

[look.waited]
en: a robot that could not walk
ko: 이동하지 못한 로봇

[look.left]
en: a robot got off here
ko: 로봇이 내린 자리

[counter.out-of-reach]
en: K, which is never met
ko: 끝내 만족하지 못하는 K

[counter.worn]
en: worn out
ko: 내구도 0인 칸

[caption.start]
en: A belt of {0} cells. Robots get on at position 1 and off at position {1}. It runs until {2}
    {2|cell is|cells are} worn out.
ko: {0}칸짜리 벨트입니다. 로봇은 1번 위치에서 올라가 {1}번 위치에서 내립니다. 내구도가 0인 칸이 {2}개가
    되면 끝납니다.

[caption.turn-forwards]
en: Every cell moves one position on, with its robot.
ko: 모든 칸이 로봇과 함께 한 칸 회전합니다.

[caption.turn-backwards]
en: Every cell moves one position back.
ko: 모든 칸이 거꾸로 한 칸 회전합니다.

[caption.turn-cells-only]
en: Every cell moves one position on, but the robots stay where they are.
ko: 칸만 한 칸 회전하고 로봇은 제자리에 남습니다.

[detail.carried-off]
en: The robot carried to position {0} gets off.
ko: {0}번 위치까지 실려 온 로봇이 내립니다.

[caption.walk-nobody]
en: There is no robot to walk.
ko: 이동할 로봇이 없습니다.

[caption.walk]
en: {0} {0|robot walks|robots walk}, and {1} {1|waits|wait}.
ko: 로봇 {0}개가 이동하고 {1}개는 제자리에 있습니다.

[detail.walked]
en: {0} → {1}: that cell has durability {2} left.
ko: {0}번 → {1}번: 그 칸의 내구도는 이제 {2}입니다.

[detail.walked-off]
en: {0} → {1}, and off the belt: that cell has durability {2} left.
ko: {0}번 → {1}번으로 가서 내립니다. 그 칸의 내구도는 이제 {2}입니다.

[detail.robot-ahead]
en: {0} waits: there is a robot at {1}.
ko: {0}번은 그대로: {1}번에 로봇이 있습니다.

[detail.worn-ahead]
en: {0} waits: the cell at {1} has durability {2}.
ko: {0}번은 그대로: {1}번 칸의 내구도가 {2}입니다.

[caption.loaded]
en: A robot is put on position 1, which has durability {0} left.
ko: 1번 위치에 로봇을 올립니다. 그 칸의 내구도는 이제 {0}입니다.

[caption.too-worn]
en: The cell at position 1 is worn out, so no robot gets on.
ko: 1번 위치의 내구도가 0이어서 로봇을 올리지 않습니다.

[caption.occupied]
en: Position 1 already holds a robot, so none gets on.
ko: 1번 위치에 이미 로봇이 있어서 올리지 않습니다.

[caption.goes-on]
en: {0} {0|cell is|cells are} worn out and K is {1}, so the belt goes on.
ko: 내구도가 0인 칸은 {0}개이고 K는 {1}이므로 계속합니다.

[caption.stops]
en: {0} {0|cell is|cells are} worn out and K is {1}, so the belt stops. The answer is {2}.
ko: 내구도가 0인 칸은 {0}개이고 K는 {1}이므로 멈춥니다. 답은 {2}입니다.

[caption.cannot-stop]
en: {0} {0|cell is|cells are} worn out and K is {1}. No later count can pass this test for stopping,
    so the run never ends.
ko: 내구도가 0인 칸은 {0}개이고 K는 {1}입니다. 이 종료 조건은 앞으로도 만족될 수 없어 끝나지 않습니다.

[situation.shortest-belt]
en: N was 2, so a robot got off one turn after getting on
ko: N이 2여서 로봇이 회전 한 번 만에 내리는

[situation.strong-cell]
en: a cell's durability was above 127
ko: 내구도가 127보다 큰 칸이 있는

[situation.carried-off]
en: the belt carried a robot to position N
ko: 로봇이 벨트에 실려 N번 위치에 도착한

[situation.second-lap]
en: the belt went more than once round
ko: 벨트가 한 바퀴 넘게 돈

[situation.walks-off]
en: a robot walked to position N
ko: 로봇이 스스로 이동해 N번 위치에 도착한

[situation.wear-blocks]
en: a worn-out cell blocked a robot
ko: 앞 칸의 내구도가 0이어서 로봇이 이동하지 못한

[situation.robot-blocks]
en: one robot blocked another
ko: 앞 칸에 로봇이 있어서 이동하지 못한

[situation.follows-walker]
en: a robot walked to a cell that another had just left
ko: 앞 로봇이 방금 비운 칸으로 로봇이 이동한

[situation.follows-off]
en: a robot walked to position N just after another was carried off there
ko: 실려 온 로봇이 내린 직후 다음 로봇이 N번 위치로 이동한

[situation.leaves-worn-cell]
en: a robot walked on from a worn-out cell
ko: 내구도가 0인 칸에 있던 로봇이 이동한

[situation.walk-wears-out]
en: walking wore out a cell before position N
ko: 로봇의 이동으로 N번 앞쪽 칸의 내구도가 0이 된

[situation.exit-wears-out]
en: walking wore out the cell at position N
ko: 로봇의 이동으로 N번 위치의 내구도가 0이 된

[situation.load-wears-out]
en: loading wore a cell out
ko: 로봇을 올려서 내구도가 0이 된

[situation.load-skipped]
en: position 1 was too worn to load
ko: 1번 위치의 내구도가 0이어서 로봇을 올리지 못한

[situation.first-step-ends]
en: the belt stopped in step 1
ko: 첫 턴에 바로 끝난

[situation.count-jumps]
en: the count of worn-out cells jumped past K
ko: 내구도가 0인 칸의 수가 K를 건너뛴

[situation.worn-underneath]
en: a worn-out cell was underneath at the end
ko: 끝날 때 내구도가 0인 칸이 아래쪽에도 있는

[situation.all-worn]
en: every cell wore out
ko: 모든 칸의 내구도가 0이 된

[situation.long-run]
en: the belt ran for more than 1,000 steps
ko: 1,000턴 넘게 진행된

[situation.very-long-run]
en: the belt ran for more than 32,767 steps
ko: 32,767턴 넘게 진행된
