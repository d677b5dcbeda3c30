[mistake.small-room-free]
en: Small rooms get nobody
ko: 작은 시험장을 빼먹음
as-if en: a room with fewer than B candidates needed no proctor
as-if ko: 응시자가 B명보다 적은 시험장에는 감독관이 필요 없는
rule en: Every room has exactly one chief, who watches up to B candidates.
rule ko: 시험장마다 총감독관이 정확히 한 명 있고, 응시자를 B명까지 맡습니다.
look en: A continue that comes before the chief is counted.
look ko: 총감독관을 세기 전에 continue하는지 보세요.

[mistake.chief-optional]
en: Chief is optional
ko: 총감독관을 생략함
as-if en: a room could have only assistants when that takes fewer people
as-if ko: 인원이 줄어든다면 부감독관만 두어도 되는
rule en: Every room has exactly one chief, who watches up to B candidates.
rule ko: 시험장마다 총감독관이 정확히 한 명 있고, 응시자를 B명까지 맡습니다.
look en: A minimum of two ways to staff a room.
look ko: 총감독관이 있을 때와 없을 때 중 작은 쪽을 고르는지 보세요.

[mistake.chief-not-counted]
en: Chiefs not counted
ko: 총감독관을 세지 않음
as-if en: the answer counted only the assistants
as-if ko: 부감독관만 세는
rule en: Every room has exactly one chief, who watches up to B candidates.
rule ko: 시험장마다 총감독관이 정확히 한 명 있고, 응시자를 B명까지 맡습니다.
look en: A missing + 1 for each room, or + N at the end.
look ko: 시험장마다 1을 더하거나 마지막에 N을 더하는 코드가 빠졌는지 보세요.

[mistake.chief-watches-nobody]
en: B is not taken off
ko: B를 빼지 않음
as-if en: the assistants had to watch every candidate
as-if ko: 부감독관이 응시자 전원을 맡아야 하는
rule en: Every room has exactly one chief, who watches up to B candidates.
rule ko: 시험장마다 총감독관이 정확히 한 명 있고, 응시자를 B명까지 맡습니다.
look en: A division of the whole room, rather than of what is left after B.
look ko: B를 뺀 인원이 아니라 전체 인원을 나누는지 보세요.

[mistake.limits-swapped]
en: B and C swapped
ko: B와 C가 뒤바뀜
as-if en: the chief watched C and each assistant B
as-if ko: 총감독관이 C명, 부감독관이 B명을 맡는
rule en: B, which comes first, is the chief's, and C each assistant's.
rule ko: 먼저 주어지는 B가 총감독관, C가 부감독관의 몫입니다.
look en: The order in which the last line is read.
look ko: 마지막 줄을 읽는 순서를 보세요.

[mistake.negative-rest]
en: A negative rest is divided
ko: 음수인 인원도 나눔
as-if en: a negative rest were divided too, and lowered the total
as-if ko: 남은 인원이 음수여도 나누어서 합이 줄어드는
rule en: A room with at most B candidates needs no assistant.
rule ko: 응시자가 B명 이하인 시험장에는 부감독관이 필요 없습니다.
look en: A missing test that the rest is positive before it is divided.
look ko: 나누기 전에 남은 인원이 양수인지 확인하는지 보세요.
as-if-2 en: a negative rest were divided too, with one more for a remainder
as-if-2 ko: 남은 인원이 음수여도 나누고, 나머지가 있으면 한 명을 더하는

[mistake.round-down]
en: Rounds down
ko: 내림으로 계산함
as-if en: fewer than C candidates left over needed no assistant
as-if ko: C명에 못 미치는 자투리 인원에는 부감독관이 필요 없는
rule en: The rest needs its quotient by C, and one more only if there is a remainder.
rule ko: 남은 인원을 C로 나눈 몫만큼 필요하고, 나머지가 있을 때만 한 명을 더합니다.
look en: A whole-number division, perhaps inside a call of ceil.
look ko: 정수 나눗셈만 하거나, 정수 나눗셈의 결과를 ceil에 넘기는지 보세요.

[mistake.always-one-more]
en: Always adds one
ko: 항상 한 명을 더함
as-if en: one more assistant were needed even when C divides the rest
as-if ko: C로 나누어떨어져도 부감독관이 한 명 더 필요한
rule en: The rest needs its quotient by C, and one more only if there is a remainder.
rule ko: 남은 인원을 C로 나눈 몫만큼 필요하고, 나머지가 있을 때만 한 명을 더합니다.
look en: rest / C + 1 with no test of the remainder.
look ko: 나머지를 확인하지 않고 몫에 1을 더하는지 보세요.

[mistake.exact-fit]
en: Exactly B needs an assistant
ko: 정확히 B명일 때 틀림
as-if en: a room of exactly B candidates needed an assistant
as-if ko: 응시자가 정확히 B명이어도 부감독관이 필요한
rule en: A room with at most B candidates needs no assistant.
rule ko: 응시자가 B명 이하인 시험장에는 부감독관이 필요 없습니다.
look en: >= 0 where the rest must be > 0.
look ko: 남은 인원의 조건에 > 0 대신 >= 0을 썼는지 보세요.

[mistake.rests-pooled]
en: Rooms share assistants
ko: 부감독관을 함께 씀
as-if en: an assistant could watch candidates in several rooms
as-if ko: 부감독관 한 명이 여러 시험장을 맡을 수 있는
rule en: A proctor works in one room, so each room's rest is rounded up by itself.
rule ko: 감독관은 한 곳만 맡으므로 시험장마다 따로 올림합니다.
look en: One division after the loop, rather than one in each round of it.
look ko: 반복문 안에서가 아니라 끝난 뒤에 한 번만 나누는지 보세요.

[mistake.overflow-32]
en: Total overflows
ko: 합이 오버플로됨
as-if en: the total were kept in a signed 32-bit integer
as-if ko: 합을 32비트 정수에 담는
rule en: The total can reach 1,000,000,000,000.
rule ko: 합은 1조까지 커집니다.
look en: An int total, or %d in printing it. Use long long in C++, and long in Java.
look ko: 합이 int이거나 %d로 출력하는지 보세요. C++에서는 long long, Java에서는 long을 쓰세요.
