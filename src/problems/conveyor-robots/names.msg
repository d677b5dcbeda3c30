[title.short]
en: conveyor, conveyor belt, conveyor belt robot, conveyor robot
ko: 컨베이어, 컨베이어 벨트, 컨베이어 로봇, 컨베이어 벨트 로봇,
    컨베이어 벨트 위 로봇, 벨트 위의 로봇
