[title.short]
en: shark elementary, elementary school
ko: 초등학교, 상어 초등, 상어 초
