[mistake.any-sizes]
en: Teams of any size
ko: 인원을 맞추지 않음
as-if en: the teams could have different sizes
as-if ko: 두 팀의 인원이 달라도 되는
rule en: Each team has exactly N/2 members.
rule ko: 두 팀은 정확히 N/2명씩입니다.
look en: A split that is scored without counting its members.
look ko: 인원을 확인하지 않고 능력치를 비교하는지 보세요.

[mistake.first-split-only]
en: Only one split
ko: 한 가지로만 나눔
as-if en: the first N/2 people always made one team
as-if ko: 앞의 N/2명이 항상 한 팀인
rule en: Any N/2 people may make a team.
rule ko: 어떤 N/2명이든 한 팀이 될 수 있습니다.
look en: A return or break that ends the search after its first choice.
look ko: 첫 번째 조합을 본 뒤 return이나 break로 탐색이 끝나는지 보세요.

[mistake.one-direction]
en: One entry of each pair
ko: 한 방향만 더함
as-if en: teammates i < j added only S[i][j]
as-if ko: 같은 팀 i < j에 대해 S[i][j]만 더하는
as-if-2 en: teammates i < j added only S[j][i]
as-if-2 ko: 같은 팀 i < j에 대해 S[j][i]만 더하는
rule en: Two teammates add both S[i][j] and S[j][i].
rule ko: 같은 팀인 두 사람은 S[i][j]와 S[j][i]를 모두 더합니다.
look en: A loop that meets each pair once, but adds one entry.
look ko: 각 쌍을 한 번씩만 돌면서 값을 하나만 더하는지 보세요.

[mistake.assumed-symmetric]
en: Assumes a symmetric table
ko: 표가 대칭이라고 가정함
as-if en: teammates i < j added S[i][j] twice
as-if ko: 같은 팀 i < j에 대해 S[i][j]를 두 번 더하는
rule en: S[i][j] and S[j][i] may differ, and both are added.
rule ko: S[i][j]와 S[j][i]는 다를 수 있고, 둘 다 더합니다.
look en: The indices of the second term: they must be swapped.
look ko: 두 번째 항의 인덱스가 뒤바뀌어 있는지 보세요.

[mistake.counted-twice]
en: Pairs counted twice
ko: 쌍을 두 번 셈
as-if en: every pair of teammates were added twice
as-if ko: 같은 팀의 모든 쌍을 두 번씩 더하는
rule en: Two teammates add S[i][j] + S[j][i] once.
rule ko: 같은 팀인 두 사람마다 S[i][j] + S[j][i]를 한 번만 더합니다.
look en: Loops over all i and all j that also add both entries.
look ko: i와 j를 모두 처음부터 돌면서 양방향 값을 다 더하는지 보세요.

[mistake.neighbours-only]
en: Only neighbours pair up
ko: 이웃한 사람끼리만 더함
as-if en: only people next to each other in a team's list were a pair
as-if ko: 팀 명단에서 바로 이웃한 두 사람만 짝이 되는
rule en: Every two teammates are a pair.
rule ko: 같은 팀이면 어느 두 사람이든 짝이 됩니다.
look en: One loop over team[k] and team[k + 1], where two loops are needed.
look ko: 이중 반복문 대신 team[k]와 team[k + 1]만 더하는지 보세요.

[mistake.no-abs]
en: Difference keeps its sign
ko: 절댓값을 취하지 않음
as-if en: the difference could be negative
as-if ko: 차이가 음수일 수 있는
rule en: The difference is the greater strength less the other.
rule ko: 차이는 큰 능력치에서 작은 능력치를 뺀 값입니다.
look en: A missing abs.
look ko: abs가 빠졌는지 보세요.

[mistake.small-start]
en: Minimum starts too low
ko: 최솟값의 초깃값이 작음
as-if en: the answer could not be above 100
as-if ko: 답이 100을 넘을 수 없는
as-if-2 en: the answer could not be above 1,000
as-if-2 ko: 답이 1,000을 넘을 수 없는
rule en: Even the smallest difference can be well over 1,000.
rule ko: 가장 작은 차이도 1,000을 훌쩍 넘을 수 있습니다.
look en: The starting value of the minimum.
look ko: 최솟값 변수의 초깃값을 보세요.
