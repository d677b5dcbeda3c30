[command.trace]
en: Show the simulation, phase by phase
ko: 시뮬레이션 과정을 차례로 보여 줍니다

[command.trace.about]
en: Draws the state after each phase of the rules, and says why it changed: as text, as JSON Lines
    or as a web page. A step is one round, command or move, and step 0 is the start.
ko: 규칙의 각 단계가 끝날 때마다 상태를 그리고, 왜 그렇게 바뀌었는지 설명합니다. 텍스트, JSON Lines,
    웹 페이지 중에서 고를 수 있습니다. 라운드나 명령, 이동 하나를 한 턴으로 세며 0턴은 시작 상태입니다.

[option.mistake.trace]
en: Put a model of these mistakes beside the right run; ID/2 is a mistake's second form
ko: 이 실수를 흉내 낸 모델을 나란히 보여 줍니다. ID/2는 그 실수의 두 번째 형태입니다

[option.json.trace]
en: Print JSON Lines
ko: JSON Lines로 출력합니다

[replay.backwards]
en: --from {0} comes after --to {1}
ko: --from {0:이} --to {1}보다 뒤입니다

[replay.page-written]
en: Wrote {0}. Open it in any browser: it needs no other file and no network.
ko: {0} 파일을 만들었습니다. 다른 파일이나 인터넷 없이 브라우저에서 바로 열 수 있습니다.

[replay.own-unused]
en: Your program's own state is left out, since {0} cannot be used: {1}. Judge again to renew it.
ko: {0} 파일을 쓸 수 없어 내 프로그램의 상태는 빼고 보여 줍니다({1}). 다시 채점하면 새로 만들어집니다.

[command.play]
en: Step through the simulation in the terminal
ko: 터미널에서 시뮬레이션을 한 장면씩 넘겨 봅니다

[command.play.about]
en: Shows the frames of trace one at a time: forwards, backwards, or playing by themselves. With a
    mistake it opens where the two runs first differ. On a counterexample that judge saved with
    your program's state, it shows that state and your source. The input may come from a pipe.
    Press ? for the keys.
ko: trace가 보여 주는 장면을 앞뒤로 넘기거나 자동으로 재생합니다. 실수를 지정하면 두 실행이 처음 달라지는
    장면에서 시작합니다. judge가 내 프로그램의 상태와 함께 저장한 반례라면 그 상태와 소스도 보여 줍니다.
    입력은 파이프로 받아도 됩니다. 키 설명은 ?를 누르면 나옵니다.

[option.mistake.play]
en: Put a model of these mistakes beside the right run, and open at their first difference
ko: 이 실수를 흉내 낸 모델을 나란히 놓고, 처음 달라지는 장면을 엽니다
