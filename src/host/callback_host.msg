[callback.failed]
en: the program could not be run
ko: 프로그램을 실행하지 못했습니다

[callback.crashed]
en: it did not end normally
ko: 실행 도중에 오류가 났습니다
