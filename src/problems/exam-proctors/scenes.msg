[panel.candidates]
en: Candidates in each room
ko: 시험장별 응시자

[panel.proctors]
en: Proctors in each room
ko: 시험장별 감독관

[look.current]
en: the current room
ko: 지금 보는 시험장

[look.proctors]
en: a room's proctors, the chief included
ko: 총감독관을 포함한 감독관 수

[counter.total]
en: proctors so far
ko: 지금까지의 감독관

[counter.rest]
en: candidates left
ko: 남은 응시자

[caption.start]
en: {0} {0|room|rooms}. A chief watches up to {1}, and an assistant up to {2}.
ko: 시험장은 {0}곳입니다. 총감독관은 {1}명, 부감독관은 {2}명까지 맡습니다.

[caption.chief]
en: Room {0} has {1} {1|candidate|candidates}. Its chief watches {2}, which leaves {3}.
ko: {0}번 시험장의 응시자 {1}명 중 {2}명을 총감독관이 맡고 {3}명이 남습니다.

[caption.chief-alone]
en: Room {0} has {1} {1|candidate|candidates}, so its chief can watch everyone.
ko: {0}번 시험장의 응시자 {1}명은 총감독관이 모두 맡을 수 있습니다.

[caption.no-chief]
en: Room {0} has {1} {1|candidate|candidates}. No chief is counted for it.
ko: {0}번 시험장의 응시자는 {1}명입니다. 총감독관은 세지 않습니다.

[caption.assistants]
en: For the {0} left, {1} {1|assistant is|assistants are} added.
ko: 남은 {0}명을 맡을 부감독관 {1}명을 더합니다.

[caption.nobody-left]
en: Nobody is left to watch. {0} {0|assistant is|assistants are} added.
ko: 남은 응시자가 없습니다. 더하는 부감독관은 {0}명입니다.

[caption.total]
en: The proctors of all rooms come to {0}.
ko: 감독관은 모두 {0}명입니다.

[detail.pooled]
en: The rooms' rests come to {0}, and are divided only at the end.
ko: 시험장마다 남은 인원을 모은 {0}명을 마지막에 한꺼번에 나눕니다.

[situation.small-room]
en: a room had fewer than B candidates
ko: 응시자가 B명보다 적은 시험장이 있는

[situation.very-small-room]
en: a room had at most B - C candidates
ko: 응시자가 B - C명 이하인 시험장이 있는

[situation.exact-fit]
en: a room had exactly B candidates
ko: 응시자가 정확히 B명인 시험장이 있는

[situation.chief-spare]
en: a room's assistants could have done without the chief
ko: 부감독관만으로도 충분한 시험장이 있는

[situation.rest-divides]
en: C divided the candidates who were left
ko: 남은 인원이 C로 나누어떨어진

[situation.remainder]
en: C did not divide the candidates who were left
ko: 남은 인원이 C로 나누어떨어지지 않은

[situation.many-assistants]
en: a room needed two or more assistants
ko: 부감독관이 두 명 이상 필요한 시험장이 있는

[situation.several-rooms]
en: there were two or more rooms
ko: 시험장이 두 곳 이상인

[situation.beyond-32-bits]
en: the total was too large for 32 bits
ko: 합이 32비트 정수 범위를 넘는
