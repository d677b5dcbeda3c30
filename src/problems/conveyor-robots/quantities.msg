[quantity.durability]
en: the durability at each position
ko: 각 칸의 내구도

[quantity.robots]
en: the robots on the belt
ko: 벨트 위의 로봇

[quantity.worn]
en: the number of worn-out cells
ko: 내구도가 0인 칸의 수

[quantity.step]
en: the number of the step
ko: 진행한 횟수
