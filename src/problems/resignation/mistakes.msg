[mistake.last-day-lost]
en: Last day lost
ko: 마지막 날을 쓰지 않음
as-if en: jobs had to end by day N - 1
as-if ko: 상담이 N - 1일까지 끝나야 하는
rule en: A job may end on day N itself.
rule ko: 상담은 N일 당일에 끝나도 됩니다.
look en: < where the test needs <=: job i ends on day i + T - 1.
look ko: <= 대신 <를 썼는지 보세요. i번 상담은 i + T - 1일에 끝납니다.

[mistake.overrun]
en: Works past the last day
ko: 퇴사일을 넘김
as-if en: a job could end on day N + 1
as-if ko: 상담이 N + 1일에 끝나도 되는
as-if-2 en: a job could end on any day
as-if-2 ko: 상담이 언제 끝나도 상관없는
rule en: Every job must end on day N or earlier.
rule ko: 모든 상담은 늦어도 N일에 끝나야 합니다.
look en: The test that a job fits, and whether it counts days from 0 or from 1.
look ko: 기한을 검사하는 조건과, 날짜를 0부터 세는지 1부터 세는지 보세요.

[mistake.last-job-missed]
en: Last job missed
ko: 마지막 상담을 빠뜨림
as-if en: the job of day N could never be taken
as-if ko: N일의 상담은 맡을 수 없는
rule en: The job of day N can be taken if it takes one day.
rule ko: N일의 상담도 하루짜리이면 맡을 수 있습니다.
look en: A loop or a base case that stops one day early.
look ko: 반복문이나 재귀의 종료 조건이 하루 일찍 끝나는지 보세요.

[mistake.rest-day]
en: Rests after each job
ko: 상담 뒤에 하루를 쉼
as-if en: no job could start on the day after another ends
as-if ko: 상담이 끝난 다음 날에는 새 상담을 시작하지 못하는
rule en: After job i, the next can start on day i + T.
rule ko: i번 상담 다음에는 i + T일부터 시작할 수 있습니다.
look en: i + T + 1, or > where >= is needed.
look ko: i + T + 1로 넘어가거나 >= 대신 >를 썼는지 보세요.

[mistake.shared-day]
en: Jobs share a day
ko: 상담이 하루 겹침
as-if en: a job could start on the day on which another ends
as-if ko: 상담이 끝나는 날에 다음 상담을 시작해도 되는
rule en: A job fills its last day too, so the next can start on day i + T.
rule ko: 상담은 끝나는 날까지 차지하므로 다음 상담은 i + T일부터 가능합니다.
look en: i + T - 1 used as the next free day.
look ko: i + T - 1일을 비어 있는 날로 보는지 확인하세요.

[mistake.no-idle-days]
en: No idle days
ko: 쉬는 날이 없음
as-if en: each job had to start right after the one before
as-if ko: 앞 상담이 끝난 바로 다음 날의 상담만 이어서 맡을 수 있는
rule en: Days between two jobs may be left idle.
rule ko: 상담 사이에 쉬는 날이 있어도 됩니다.
look en: A best value that is not carried on to the next day.
look ko: 상담을 하지 않는 날에도 최댓값을 이웃한 날로 넘겨주는지 보세요.

[mistake.first-job-forced]
en: Always takes job 1
ko: 첫 상담을 항상 맡음
as-if en: job 1 had to be taken if it fits
as-if ko: 1번 상담은 가능하면 꼭 맡아야 하는
rule en: Any job may be passed up, the first too.
rule ko: 1번을 포함해 어느 상담이든 넘길 수 있습니다.
look en: A search that starts by taking job 1, or a table whose entries all include their own job.
look ko: 1번을 맡은 상태로 탐색을 시작하거나, 그날 상담을 꼭 맡는 값만 표에 적는지 보세요.

[mistake.take-first]
en: Takes whatever comes
ko: 되는 대로 맡음
as-if en: every job that could be taken had to be
as-if ko: 맡을 수 있는 상담은 무조건 맡는
rule en: Passing up a job can leave room for better ones.
rule ko: 지금 상담을 넘기면 더 좋은 상담을 맡을 수도 있습니다.
look en: A missing branch or max: try passing even when the job fits.
look ko: 맡을 수 있는 날에도 넘기는 경우와 비교하는지 보세요.

[mistake.best-pay-first]
en: Best pay first
ko: 보수가 큰 것부터 고름
as-if en: jobs were taken greedily, the best paid first
as-if ko: 보수가 큰 상담부터 차례로 골라 맡는
rule en: The answer is the best of all schedules: two cheaper jobs can beat one dear one.
rule ko: 모든 일정 가운데 최선이 답입니다. 싼 상담 둘이 비싼 상담 하나보다 나을 수 있습니다.
look en: A sort by pay. Compare taking and passing on each day instead.
look ko: 보수로 정렬하는지 보세요. 날마다 맡는 경우와 넘기는 경우를 비교해야 합니다.

[mistake.best-rate-first]
en: Best pay a day first
ko: 하루당 보수가 큰 것부터 고름
as-if en: jobs were taken greedily, by their pay a day
as-if ko: 하루당 보수가 큰 상담부터 차례로 골라 맡는
rule en: The answer is the best of all schedules: a good rate can leave days unused.
rule ko: 모든 일정 가운데 최선이 답입니다. 하루당 보수가 커도 빈 날이 생기면 손해일 수 있습니다.
look en: A sort by P / T. Compare taking and passing on each day instead.
look ko: P / T로 정렬하는지 보세요. 날마다 맡는 경우와 넘기는 경우를 비교해야 합니다.

[mistake.must-end-on-last-day]
en: Must work to the last day
ko: 마지막 날에 끝나야만 셈
as-if en: only schedules that end exactly on day N counted
as-if ko: 정확히 N일에 끝나는 일정만 인정하는
rule en: The last job may end before day N.
rule ko: 마지막 상담이 N일보다 일찍 끝나도 됩니다.
look en: An answer read from the table's last entry, when earlier ones are not carried on to it.
look ko: 앞선 값을 넘겨주지 않은 채 표의 마지막 칸만 출력하는지 보세요.
