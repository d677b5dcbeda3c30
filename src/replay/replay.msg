[view.no-such-steps]
en: this run has nothing in those steps; its steps are 0 to {0}
ko: 그 범위에는 보여 줄 단계가 없습니다. 이 실행은 0단계부터 {0}단계까지입니다

[view.no-thread]
en: cannot start a thread; the system is short of memory or processes
ko: 스레드를 시작할 수 없습니다. 메모리나 프로세스 수가 한도에 닿았습니다

[view.heading]
en: Step {0} · {1}
ko: {0}단계 · {1}

[view.differs]
en: [differs]
ko: [다름]

[view.right]
en: Right rules
ko: 올바른 규칙

[view.mistaken]
en: The mistake's model
ko: 실수 모델

[view.as-if]
en: The mistake's model behaves as if {0}.
ko: 실수 모델은 {0} 것처럼 동작합니다.

[view.only-a-model]
en: It is a model of that mistake, not the state of your own program.
ko: 그 실수를 흉내 낸 모델이며, 내 프로그램의 실제 상태가 아닙니다.

[view.brackets]
en: What differs is in [brackets].
ko: 서로 다른 곳은 [대괄호]로 표시합니다.

[view.line.right]
en: Both sides play the line that is best by the right rules: {0}. Over all lines, the right rules
    answer {1}, and the model answers {2}.
ko: 양쪽 모두 올바른 규칙에서 최선인 순서({0})대로 진행합니다. 모든 경우를 따졌을 때의 정답은 {1}, 실수
    모델의 답은 {2}입니다.

[view.line.mistaken]
en: Both sides play the line that the mistake's model takes for the best: {0}. Over all lines, the
    right rules answer {1}, and the model answers {2}.
ko: 양쪽 모두 실수 모델이 최선으로 고른 순서({0})대로 진행합니다. 모든 경우를 따졌을 때의 정답은 {1}, 실수
    모델의 답은 {2}입니다.

[view.line.empty]
en: no move
ko: 아무것도 하지 않음

[view.more-details]
en: ... and {0} more.
ko: ... 외 {0}건.

[view.absent.skips]
en: This run has no such phase here.
ko: 이쪽은 여기서 이 과정을 거치지 않습니다.

[view.absent.ended]
en: This run ended in step {0}.
ko: 이쪽은 {0}단계에서 이미 끝났습니다.

[view.absent.endless]
en: This run would never end, and is followed no further.
ko: 이쪽은 끝나지 않으므로 더 따라가지 않습니다.

[view.absent.overflow]
en: This run outgrew its integers in step {0}.
ko: 이쪽은 {0}단계에서 정수 범위를 넘었습니다.

[view.answer]
en: Answer
ko: 정답

[view.answer.mistaken]
en: The model's answer
ko: 실수 모델의 답

[view.answer.endless]
en: none: it would never end (shown up to step {0})
ko: 없음: 끝나지 않습니다 ({0}단계까지만 표시)

[view.answer.overflow]
en: none: it outgrew its integers in step {0}
ko: 없음: {0}단계에서 정수 범위를 넘었습니다

[view.answer.empty]
en: (no output)
ko: (출력 없음)

[view.no-difference-shown]
en: The runs do not differ in the steps shown.
ko: 표시한 단계에서는 두 실행이 같습니다.

[view.first-difference-shown]
en: The first difference shown is in step {0} ({1}).
ko: 표시한 범위에서는 {0}단계({1})에서 처음 달라집니다.

[view.face.top]
en: top
ko: 위

[view.face.north]
en: N
ko: 북

[view.face.east]
en: E
ko: 동

[view.face.west]
en: W
ko: 서

[view.face.south]
en: S
ko: 남

[view.face.bottom]
en: bot
ko: 밑
