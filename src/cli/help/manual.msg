[command.completion]
en: Print a shell's completion script
ko: 셸 자동 완성 스크립트를 출력합니다

[command.completion.about]
en: It completes commands, options, problems and mistakes. An installed sangeo has put these scripts
    in place already.
ko: 명령, 옵션, 문제, 실수 이름을 자동 완성합니다. sangeo를 설치했다면 스크립트도 이미 설치되어
    있습니다.

[completion.unknown-shell]
en: there is no completion for '{0}': choose bash, zsh or fish
ko: 지원하지 않는 셸입니다: '{0}'. bash, zsh, fish 중에서 고르세요

[command.man]
en: Print the manual page
ko: 매뉴얼 페이지를 출력합니다

[command.man.about]
en: Prints the source of the manual page. With an installed sangeo, run man sangeo instead.
ko: 매뉴얼 페이지의 원본을 출력합니다. sangeo를 설치했다면 man sangeo로 바로 볼 수 있습니다.

[man.name]
en: an offline judge that explains wrong answers to grid simulation problems
ko: 격자 시뮬레이션 문제의 오답 원인을 알려 주는 오프라인 채점기

[man.synopsis]
en: SYNOPSIS
ko: 사용법

[man.description]
en: DESCRIPTION
ko: 설명

[man.commands]
en: COMMANDS
ko: 명령

[man.options]
en: OPTIONS OF EVERY COMMAND
ko: 공통 옵션

[man.exit-status]
en: EXIT STATUS
ko: 종료 코드

[man.exit-codes]
en: 0: done, valid, accepted, or no counterexample found.\n
    1: the input is invalid, or the program was rejected.\n
    2: the call is wrong: an unknown problem, option or file.\n
    3: sangeo could not do its job, as with no compiler or a full disk. It is never a verdict.
ko: 0: 정상 종료, 올바른 입력, 맞았습니다, 또는 반례를 찾지 못함.\n
    1: 입력이 올바르지 않거나 프로그램이 통과하지 못함.\n
    2: 없는 문제, 옵션, 파일을 지정하는 등 명령을 잘못 입력함.\n
    3: 컴파일러가 없거나 디스크가 가득 차는 등 sangeo가 일을 마치지 못함. 채점 결과가 아닙니다.

[man.environment]
en: ENVIRONMENT
ko: 환경 변수

[man.variables]
en: SANGEO_LOCALE: ko or en. Without it, the first set one of LC_ALL, LC_MESSAGES and LANG decides.\n
    NO_COLOR: if set, turns colour off.\n
    SANGEO_LLVM: the folder of the LLVM whose libclang reads C and C++, if it is not found.\n
    XDG_CACHE_HOME: where compiled programs are kept, in place of ~/.cache.
ko: SANGEO_LOCALE: ko 또는 en. 없으면 LC_ALL, LC_MESSAGES, LANG 중 처음 설정된 값을 따릅니다.\n
    NO_COLOR: 설정하면 색을 쓰지 않습니다.\n
    SANGEO_LLVM: C와 C++ 소스를 읽을 libclang을 찾지 못할 때 지정하는 LLVM 폴더입니다.\n
    XDG_CACHE_HOME: 컴파일한 프로그램을 ~/.cache 대신 보관할 폴더입니다.
