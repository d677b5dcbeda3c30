[play.no-terminal]
en: play needs a terminal. `sangeo trace` prints the same frames as text, JSON or a web page
ko: play는 터미널에서만 쓸 수 있습니다. 같은 내용을 텍스트, JSON, 웹 페이지로 보려면 `sangeo trace`를 쓰세요

[play.unknown-terminal]
en: play cannot draw on a terminal of type "{0}". Set TERM, to xterm for example, or use
    `sangeo trace`
ko: 종류가 "{0}"인 터미널에는 그릴 수 없습니다. TERM을 xterm 등으로 바꾸거나 `sangeo trace`를 쓰세요

[play.no-utf8]
en: play needs a UTF-8 locale, and this system has none. `sangeo trace` needs none
ko: play에는 UTF-8 로캘이 필요한데 이 시스템에는 없습니다. 대신 `sangeo trace`를 쓰세요

[play.rule]
en: Rule: {0}
ko: 규칙: {0}

[play.keys]
en: ← → phase  [ ] step  g go to  Space play  ? help  q quit
ko: ← → 단계  [ ] 턴  g 이동  Space 재생  ? 도움말  q 종료

[play.keys.mistake]
en: ← → phase  [ ] step  g go to  Space play  d difference  ? help  q quit
ko: ← → 단계  [ ] 턴  g 이동  Space 재생  d 첫 차이  ? 도움말  q 종료

[play.keys.short]
en: ? help  q quit
ko: ? 도움말  q 종료

[play.keys.help]
en: Any key goes back
ko: 아무 키나 누르면 돌아갑니다

[play.help]
en: ← →  or  h l|Previous or next phase\n
    [ ]  or  PgUp PgDn|Previous or next step\n
    Home End  or  < >|Start or end of the run\n
    g  or  a number|Go to a step\n
    d|Go to the first difference\n
    Space|Play or pause\n
    + -|Play faster or slower\n
    ↑ ↓  or  k j|Scroll\n
    , .|Move a wide board sideways\n
    H J K L|Move over a board that is shown in part\n
    ?|This help\n
    q|Quit
ko: ← →  또는  h l|이전, 다음 단계\n
    [ ]  또는  PgUp PgDn|이전, 다음 턴\n
    Home End  또는  < >|처음, 끝으로\n
    g  또는  숫자|원하는 턴으로 이동\n
    d|처음 달라지는 곳으로 이동\n
    Space|재생, 일시 정지\n
    + -|더 빠르게, 더 느리게\n
    ↑ ↓  또는  k j|위아래로 스크롤\n
    , .|넓은 판을 좌우로 움직이기\n
    H J K L|일부만 보이는 큰 판에서 이동\n
    ?|이 도움말\n
    q|종료

[play.more-below]
en: ↓ more
ko: ↓ 더 보기

[play.more-beside]
en: , . sideways
ko: , . 좌우 이동

[play.more-around]
en: H J K L move
ko: H J K L 이동

[play.ask-step]
en: Go to step (0-{0}): {1}_
ko: 이동할 턴 (0~{0}): {1}_

[play.playing]
en: Playing, {0} ms a phase.  + - speed  Space pause
ko: 재생 중, 장면마다 {0} ms.  + - 속도  Space 일시 정지

[play.delay]
en: Space plays at {0} ms a phase.
ko: Space를 누르면 장면마다 {0} ms로 재생합니다.

[play.first-difference]
en: The runs first differ here.  ← → phase  ? help  q quit
ko: 여기서 처음 달라집니다.  ← → 단계  ? 도움말  q 종료

[play.no-difference]
en: The mistake changes nothing on this input.  ? help  q quit
ko: 이 입력에서는 두 실행이 끝까지 같습니다.  ? 도움말  q 종료

[play.no-mistake]
en: There is only one run. Add --mistake ID to compare two.
ko: 비교할 실행이 없습니다. --mistake ID를 붙여 실행하세요.
