[quantity.pay]
en: the pay so far
ko: 지금까지의 보수

[quantity.free-day]
en: the next day on which a job can start
ko: 다음 상담을 시작할 수 있는 날

[quantity.best-from]
en: the most that can be earned from each day on
ko: 각 날부터 벌 수 있는 최대 금액

[quantity.best-until]
en: the most that can be earned by the end of each day
ko: 각 날까지 벌 수 있는 최대 금액
