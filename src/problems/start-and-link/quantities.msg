[quantity.in-start]
en: who is in the first team
ko: 첫 번째 팀에 속한 사람

[quantity.strengths]
en: the strength of each team
ko: 각 팀의 능력치

[quantity.difference]
en: the difference between the strengths
ko: 두 팀의 능력치 차이

[quantity.bonus]
en: the table S
ko: 표 S
