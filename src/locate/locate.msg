[locate.recording]
en: Following your program's variables
ko: 프로그램의 변수를 따라가는 중
