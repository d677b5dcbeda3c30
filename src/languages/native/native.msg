[note.missing-include]
en: it does not include {0}, which was added here. An exam's compiler may refuse it: add the #include
ko: 빠진 헤더({0})를 넣어서 채점했습니다. 실제 채점기에서는 컴파일 에러가 날 수 있으니 #include 줄을
    추가하세요

[note.visual-c]
en: it calls functions that only Visual Studio has, such as scanf_s or freopen_s. They were supplied
    here; an exam's compiler refuses them, so use those without _s
ko: scanf_s, freopen_s처럼 Visual Studio에만 있는 함수를 쓰고 있어 같은 기능을 넣어 채점했습니다. 실제
    채점기에서는 컴파일 에러가 나니 _s가 없는 함수로 바꾸세요
