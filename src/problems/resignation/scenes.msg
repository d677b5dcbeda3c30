[panel.timeline]
en: Jobs (rows) and days (columns)
ko: 상담(행)과 날짜(열)

[look.offered]
en: a job still to decide, with its pay
ko: 아직 정하지 않은 상담과 그 보수

[look.taken]
en: a job that is taken
ko: 맡은 상담

[look.left]
en: a job that is not taken
ko: 맡지 않은 상담

[look.too-late]
en: a day after the last
ko: 퇴사한 뒤의 날

[look.refused]
en: a job that these rules decide otherwise
ko: 이 규칙에서는 다르게 정하는 상담

[counter.pay]
en: pay
ko: 보수

[word.take]
en: take {0}
ko: {0}번 맡음

[word.pass]
en: pass {0}
ko: {0}번 넘김

[caption.start]
en: {0} {0|day is|days are} left. Each day's job is taken or passed up.
ko: {0}일이 남았습니다. 날마다 그날의 상담을 맡을지 정합니다.

[caption.took]
en: Job {0} is taken. It ends on day {1}, and pays {2}.
ko: {0}번 상담을 맡습니다. {1}일에 끝나고 보수는 {2}입니다.

[caption.passed-up]
en: Job {0} would end on day {1} and pay {2}, but this schedule leaves the day idle.
ko: {0}번 상담은 {1}일에 끝나고 보수가 {2}이지만, 이 일정에서는 맡지 않고 쉽니다.

[caption.busy]
en: Job {0} cannot start, because of the job before it.
ko: 앞서 맡은 상담 때문에 {0}번 상담은 시작할 수 없습니다.

[caption.too-long]
en: Job {0} would end on day {1}, which is too late.
ko: {0}번 상담은 {1}일에야 끝나서 맡을 수 없습니다.

[caption.taking-refused]
en: These rules do not take job {0} here. Their own best schedule pays {1}.
ko: 이 규칙에서는 여기서 {0}번 상담을 맡지 않습니다. 이 규칙으로 구한 답은 {1}입니다.

[caption.passing-refused]
en: These rules do not pass up job {0} here. Their own best schedule pays {1}.
ko: 이 규칙에서는 여기서 {0}번 상담을 넘기지 않습니다. 이 규칙으로 구한 답은 {1}입니다.

[caption.pay]
en: This schedule counts for {0}. The best of all schedules pays {1}.
ko: 이 일정의 보수는 {0}입니다. 모든 일정 가운데 최댓값은 {1}입니다.

[situation.one-day-over]
en: a job would have ended just one day too late
ko: 기한을 딱 하루 넘기는 상담이 있는

[situation.far-over]
en: a job would have ended two or more days too late
ko: 기한을 이틀 이상 넘기는 상담이 있는

[situation.passed-up]
en: a job that could be taken was passed up
ko: 맡을 수 있는 상담을 일부러 넘긴

[situation.first-passed-up]
en: job 1 fitted, but was passed up
ko: 1번 상담을 맡을 수 있는데도 넘긴

[situation.back-to-back]
en: a job started on the day after another ended
ko: 상담이 끝난 바로 다음 날 새 상담을 시작한

[situation.idle-between]
en: there was an idle day between two jobs
ko: 두 상담 사이에 쉬는 날이 있는

[situation.ends-on-last-day]
en: a job ended on the last day
ko: 마지막 날에 끝나는 상담을 맡은

[situation.starts-on-last-day]
en: the last day's job was taken
ko: 마지막 날의 상담을 맡은

[situation.best-paid-left-out]
en: the best-paid job that fitted was not taken
ko: 기한 안에 끝나는 가장 비싼 상담을 맡지 않은

[situation.ends-early]
en: the work ended before the last day
ko: 마지막 날이 되기 전에 상담을 모두 마친

[situation.no-job]
en: no job fitted
ko: 맡을 수 있는 상담이 없는
