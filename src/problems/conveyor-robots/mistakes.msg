[mistake.late-unload]
en: No unloading after the turn
ko: 회전 직후에 내리지 않음
as-if en: a robot carried to position N got off only after the walk, blocking the one behind
as-if ko: N번 위치에 실려 온 로봇이 이동이 끝난 뒤에야 내려서 뒤 로봇을 막는
rule en: A robot gets off the moment it reaches position N, whether it was carried or walked.
rule ko: 로봇은 실려 왔든 스스로 이동했든 N번 위치에 도착하는 즉시 내립니다.
look en: Position N must be cleared twice a step: after the turn, and after the walk.
look ko: N번 위치는 한 단계에 두 번, 회전 직후와 이동 직후에 비워야 합니다.

[mistake.robots-not-carried]
en: Robots are not carried
ko: 로봇이 함께 회전하지 않음
as-if en: the belt turned under the robots without moving them
as-if ko: 로봇은 그대로 두고 벨트만 회전하는
rule en: Cells and robots move together: each position goes to the next, and 2N goes to 1.
rule ko: 칸과 로봇은 함께 다음 번호의 위치로 움직이고, 2N번은 1번으로 갑니다.
look en: The turn must shift the robots as well as the durabilities.
look ko: 회전할 때 내구도뿐 아니라 로봇 배열도 미는지 보세요.

[mistake.belt-backwards]
en: Belt turns backwards
ko: 벨트가 거꾸로 돎
as-if en: the cells turned backwards while the robots were carried forwards
as-if ko: 로봇은 앞으로 실려 가는데 칸은 거꾸로 회전하는
rule en: Cells and robots move together: each position goes to the next, and 2N goes to 1.
rule ko: 칸과 로봇은 함께 다음 번호의 위치로 움직이고, 2N번은 1번으로 갑니다.
look en: The rotation of the durabilities: the last one must come to the front.
look ko: 내구도 배열의 회전 방향을 보세요. 마지막 값이 맨 앞으로 와야 합니다.

[mistake.exit-one-late]
en: Gets off one position late
ko: 한 칸 늦게 내림
as-if en: robots got off at position N + 1
as-if ko: 로봇이 N+1번 위치에서 내리는
rule en: A robot gets off the moment it reaches position N, whether it was carried or walked.
rule ko: 로봇은 실려 왔든 스스로 이동했든 N번 위치에 도착하는 즉시 내립니다.
look en: The index of the exit: counting from 0, position N is N - 1.
look ko: 내리는 위치의 인덱스를 보세요. 0부터 세면 N번 위치는 N-1입니다.

[mistake.ghost-robot]
en: A robot comes back to position 1
ko: 내려야 할 로봇이 1번으로 돌아옴
as-if en: a robot that walks to position N stayed on, and the next turn put it at position 1
as-if ko: N번 위치로 이동한 로봇이 내리지 않고 다음 회전 때 1번 위치로 가는
as-if-2 en: a robot that walks to position N came back at position 1, where it can prevent loading
as-if-2 ko: N번 위치로 이동한 로봇이 1번 위치로 돌아와 새 로봇을 올리지 못하게 하는
rule en: A robot gets off the moment it reaches position N, whether it was carried or walked.
rule ko: 로봇은 실려 왔든 스스로 이동했든 N번 위치에 도착하는 즉시 내립니다.
look en: Position N is not cleared after the walk, so rotating the N robots brings that one to the front.
look ko: 이동 뒤에 N번 위치를 비우는지 보세요. 그대로 두면 길이 N인 로봇 배열을 회전할 때 맨 앞으로 옵니다.

[mistake.rides-underneath]
en: A robot rides underneath
ko: 로봇이 벨트 아래로 따라 돎
as-if en: a robot that walks to position N stayed on, and rode underneath back to position 1
as-if ko: N번 위치로 이동한 로봇이 내리지 않고 벨트 아래를 지나 1번 위치로 돌아오는
as-if-2 en: a robot that walks to position N rode underneath to position 1, where it can prevent loading
as-if-2 ko: N번 위치로 이동한 로봇이 벨트 아래를 돌아 1번 위치에서 새 로봇을 올리지 못하게 하는
rule en: A robot gets off the moment it reaches position N, whether it was carried or walked.
rule ko: 로봇은 실려 왔든 스스로 이동했든 N번 위치에 도착하는 즉시 내립니다.
look en: Position N is not cleared after the walk, so the robot stays on its cell.
look ko: 이동 뒤에 N번 위치를 비우는지 보세요. 그대로 두면 로봇이 그 칸에 계속 남습니다.

[mistake.youngest-first]
en: The newest robot walks first
ko: 나중에 올린 로봇부터 이동
as-if en: robots walked from position 1 upwards
as-if ko: 1번 위치에 가까운 로봇부터 이동하는
as-if-2 en: robots walked from position 1 upwards, each going on for as long as it could
as-if-2 ko: 1번 위치에 가까운 로봇부터, 막힐 때까지 여러 칸을 이동하는
rule en: The robot that got on earliest walks first, and each walks at most one position.
rule ko: 가장 먼저 올라간 로봇부터 이동하며, 한 단계에 한 칸만 갑니다.
look en: The direction of the walking loop: it must go from position N - 1 down to 1.
look ko: 이동 반복문의 방향을 보세요. N-1번 위치에서 1번 쪽으로 내려가야 합니다.

[mistake.walk-through]
en: Robots walk onto each other
ko: 로봇이 겹침
as-if en: a robot could walk onto another, and the two became one
as-if ko: 로봇이 있는 칸으로도 이동해 둘이 하나가 되는
rule en: A robot walks if the next cell has no robot and a durability of at least 1.
rule ko: 다음 칸에 로봇이 없고 내구도가 1 이상이면 이동합니다.
look en: A missing test for a robot on the next cell.
look ko: 다음 칸에 로봇이 있는지 확인하는 조건이 빠졌는지 보세요.

[mistake.needs-two]
en: Walking needs durability 2
ko: 내구도가 2 이상이어야 이동
as-if en: a robot could not walk to a cell of durability 1
as-if ko: 내구도가 1인 칸으로는 이동하지 못하는
rule en: A robot walks if the next cell has no robot and a durability of at least 1.
rule ko: 다음 칸에 로봇이 없고 내구도가 1 이상이면 이동합니다.
look en: > 1 where the test of durability needs >= 1.
look ko: 내구도 조건에 >= 1 대신 > 1을 썼는지 보세요.

[mistake.last-cell-free]
en: The last step wears nothing
ko: N번 위치가 닳지 않음
as-if en: walking to position N cost no durability
as-if ko: N번 위치로 이동할 때는 내구도가 줄지 않는
rule en: Every cell that a robot walks to loses 1 durability, the one at position N too.
rule ko: 로봇이 이동해 들어간 칸은 N번 위치를 포함해 모두 내구도가 1 줄어듭니다.
look en: A branch that takes the robot off before the durability is lowered.
look ko: 내구도를 줄이기 전에 로봇을 내리고 넘어가는 분기가 있는지 보세요.

[mistake.walk-free]
en: Walking wears nothing
ko: 이동해도 닳지 않음
as-if en: only loading cost durability
as-if ko: 로봇을 올릴 때만 내구도가 줄어드는
rule en: Every cell that a robot walks to loses 1 durability, the one at position N too.
rule ko: 로봇이 이동해 들어간 칸은 N번 위치를 포함해 모두 내구도가 1 줄어듭니다.
look en: A missing subtraction in the walk, or one made on a copy.
look ko: 이동할 때 내구도를 줄이는 코드가 빠졌거나 복사본을 줄이는지 보세요.

[mistake.stops-short]
en: No robot walks to position N
ko: N번 위치로 이동하지 않음
as-if en: the robot at position N - 1 never walked
as-if ko: N-1번 위치의 로봇은 이동하지 않는
rule en: A robot walks if the next cell has no robot and a durability of at least 1.
rule ko: 다음 칸에 로봇이 없고 내구도가 1 이상이면 이동합니다.
look en: Where the walking loop starts: counting from 0, position N - 1 is N - 2.
look ko: 이동 반복문의 시작 값을 보세요. 0부터 세면 N-1번 위치는 N-2입니다.

[mistake.walk-first]
en: Walks before the turn
ko: 회전보다 이동이 먼저
as-if en: each step went walk, turn, load, count
as-if ko: 한 단계가 이동, 회전, 올리기, 세기 순서인
rule en: The order of a step is turn, walk, load, count.
rule ko: 한 단계의 순서는 회전, 이동, 올리기, 세기입니다.
look en: The order of the calls in the main loop.
look ko: 주 반복문에서 함수를 부르는 순서를 보세요.

[mistake.load-first]
en: Loads before the turn
ko: 회전보다 올리기가 먼저
as-if en: each step went load, turn, walk, count
as-if ko: 한 단계가 올리기, 회전, 이동, 세기 순서인
rule en: The order of a step is turn, walk, load, count.
rule ko: 한 단계의 순서는 회전, 이동, 올리기, 세기입니다.
look en: The order in the main loop: step 1 begins by turning an empty belt.
look ko: 주 반복문의 순서를 보세요. 1단계는 빈 벨트를 회전하면서 시작합니다.

[mistake.loads-worn-cell]
en: Loads a worn-out cell
ko: 내구도가 0이어도 올림
as-if en: a robot were put on position 1 even at durability 0
as-if ko: 1번 위치의 내구도가 0이어도 로봇을 올리는
rule en: A robot is put on position 1 only if that cell has durability left.
rule ko: 1번 위치의 내구도가 남아 있을 때만 로봇을 올립니다.
look en: A test of durability that guards the subtraction but not the new robot.
look ko: 내구도 조건이 내구도 감소뿐 아니라 로봇을 놓는 코드에도 걸려 있는지 보세요.

[mistake.count-from-zero]
en: Answer one too low
ko: 답이 1 작음
as-if en: steps were counted from 0
as-if ko: 단계를 0부터 세는
rule en: The answer is the number of the step in which the belt stops, counting from 1.
rule ko: 답은 벨트가 멈춘 단계의 번호이고, 단계는 1부터 셉니다.
look en: A break that comes before the step counter goes up.
look ko: 단계 수를 올리기 전에 break하는지 보세요.

[mistake.one-step-more]
en: Answer one too high
ko: 답이 1 큼
as-if en: one more step were counted after the belt stopped
as-if ko: 벨트가 멈춘 뒤에 한 단계를 더 세는
rule en: The answer is the number of the step in which the belt stops, counting from 1.
rule ko: 답은 벨트가 멈춘 단계의 번호이고, 단계는 1부터 셉니다.
look en: A counter that starts at 1 and also goes up in the last step.
look ko: 단계 수를 1에서 시작하고 마지막 단계에서도 올리는지 보세요.

[mistake.exactly-k]
en: Stops only at exactly K
ko: 정확히 K개일 때만 멈춤
as-if en: the belt stopped only at exactly K worn-out cells, and never once the count jumps past K
as-if ko: 내구도가 0인 칸이 정확히 K개일 때만 멈춰서, K를 건너뛰면 끝나지 않는
rule en: The belt stops when K or more of all 2N cells have durability 0.
rule ko: 2N개의 칸 중 내구도가 0인 칸이 K개 이상이면 멈춥니다.
look en: == where the test needs >=. Several cells can wear out in one step.
look ko: 종료 조건에 >= 대신 ==을 썼는지 보세요. 한 단계에 여러 칸이 0이 될 수 있습니다.

[mistake.more-than-k]
en: Stops only above K
ko: K개를 넘어야 멈춤
as-if en: the belt stopped only with more than K worn-out cells
as-if ko: 내구도가 0인 칸이 K개보다 많아야 멈추는
rule en: The belt stops when K or more of all 2N cells have durability 0.
rule ko: 2N개의 칸 중 내구도가 0인 칸이 K개 이상이면 멈춥니다.
look en: > where the test needs >=, or a loop that runs while the count is <= K.
look ko: 종료 조건에 >= 대신 >를 썼거나, 개수가 K 이하인 동안 반복하는지 보세요.

[mistake.counts-top-only]
en: Counts only the top
ko: 위쪽 칸만 셈
as-if en: only the N cells on top were counted
as-if ko: 위쪽 N개의 칸만 세는
rule en: The belt stops when K or more of all 2N cells have durability 0.
rule ko: 2N개의 칸 중 내구도가 0인 칸이 K개 이상이면 멈춥니다.
look en: A counting loop that ends at N instead of 2N.
look ko: 세는 반복문이 2N이 아니라 N까지만 도는지 보세요.

[mistake.count-before-load]
en: Counts before loading
ko: 올리기 전에 셈
as-if en: each step went turn, walk, count, load
as-if ko: 한 단계가 회전, 이동, 세기, 올리기 순서인
rule en: The order of a step is turn, walk, load, count.
rule ko: 한 단계의 순서는 회전, 이동, 올리기, 세기입니다.
look en: A test for stopping that comes before loading, which can wear a cell out too.
look ko: 종료 검사가 올리기보다 앞에 있는지 보세요. 올릴 때도 내구도가 0이 될 수 있습니다.
