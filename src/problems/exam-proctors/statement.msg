[title]
en: Exam Proctors
ko: 시험 감독

[statement.story]
en: An exam is held in many rooms at once, and every candidate must be watched. Find the fewest
    proctors who can do that.
ko: 여러 시험장에서 동시에 시험을 치르는데, 모든 응시자를 빠짐없이 감독해야 합니다. 감독관이
    적어도 몇 명 필요한지 구하세요.

[phase.start]
en: Start
ko: 시작
rule en: There are N rooms, each with its own number of candidates. A proctor works in one room
    only.
rule ko: 시험장은 N곳이고, 시험장마다 응시자 수가 정해져 있습니다. 감독관 한 명은 시험장 한 곳만
    맡습니다.

[phase.chief]
en: Chief
ko: 총감독관
rule en: Every room has exactly one chief proctor, even if an assistant alone would do. The chief
    watches up to B candidates.
rule ko: 시험장마다 총감독관이 정확히 한 명 있어야 합니다. 부감독관만으로 충분한 곳도
    마찬가지입니다. 총감독관은 응시자를 B명까지 감독합니다.

[phase.assistants]
en: Assistants
ko: 부감독관
rule en: A room may also have any number of assistants, or none. Each watches up to C candidates.
    Together with the chief, they must watch everyone in the room.
rule ko: 부감독관은 여러 명이어도 되고 없어도 됩니다. 부감독관 한 명은 응시자를 C명까지
    감독합니다. 총감독관과 부감독관이 그 시험장의 응시자를 모두 감독할 수 있어야 합니다.

[phase.total]
en: Total
ko: 합계
rule en: The answer is the smallest number of chiefs and assistants, over all rooms together.
rule ko: 모든 시험장의 총감독관과 부감독관을 합한 수의 최솟값이 답입니다.

[statement.input]
en: The first line has N. The second has the number of candidates in each of the N rooms. The
    third has B and C.
ko: 첫 줄에 N이, 둘째 줄에 각 시험장의 응시자 수 N개가, 셋째 줄에 B와 C가 주어집니다.

[statement.limits]
en: N, B, C and each room's number of candidates are from 1 to 1,000,000.
ko: N, B, C와 각 시험장의 응시자 수는 모두 1 이상 1,000,000 이하입니다.

[statement.output]
en: Print the smallest number of proctors.
ko: 필요한 감독관 수의 최솟값을 출력합니다.

[statement.example]
en: A chief watches up to 5, so the rooms of 3 and 5 need nobody else. The room of 11 has 6 left,
    for 2 assistants. The room of 12 has 7 left, for 3 assistants. That makes 1 + 1 + 3 + 4 = 9.
ko: 총감독관이 5명까지 맡으므로 3명과 5명인 시험장은 총감독관만으로 충분합니다. 11명인 곳은 6명이
    남아 부감독관 2명이, 12명인 곳은 7명이 남아 부감독관 3명이 필요합니다. 모두 1 + 1 + 3 + 4 =
    9명입니다.

[statement.note]
en: Take B from each room. If the rest is positive, it needs (rest + C - 1) / C assistants, in
    whole-number division. Adding them one at a time is far too slow. The total can reach a
    million million, so keep it in 64 bits. The input can be 8 MB, so read it with buffering.
ko: 시험장마다 B를 빼고, 남은 인원이 양수일 때만 부감독관 (남은 인원 + C - 1) / C명을 정수
    나눗셈으로 구해 더합니다. 한 명씩 늘려 가면 시간이 한참 모자랍니다. 합은 1조까지 커지므로
    64비트 정수에 담으세요. 입력이 8 MB에 이르니 빠른 입력을 쓰는 것이 좋습니다.

[field.rooms]
en: the number of rooms N
ko: 시험장의 수 N

[field.candidates]
en: the candidates in a room
ko: 시험장의 응시자 수

[field.chief]
en: the number B that a chief watches
ko: 총감독관이 맡는 인원 B

[field.assistant]
en: the number C that an assistant watches
ko: 부감독관이 맡는 인원 C
