#include "replay/cursor.h"

#include <stdlib.h>

static bool meets(const sg_film *film, const sg_moment *moment, const sg_situation *situation)
{
    if (!situation || moment->presence[SG_RIGHT_SIDE] != SG_PRESENT)
        return false;
    ptrdiff_t bit = situation - film->problem->model->situations;
    return moment->frames[SG_RIGHT_SIDE].situations >> bit & 1;
}

static void survey_moment(sg_projector *projector, const sg_moment *moment,
                          const sg_situation *suspect)
{
    sg_survey *survey = &projector->survey;
    if (survey->first == SG_NO_MOMENT)
        survey->first = moment->index;
    survey->last = moment->index;
    if (survey->difference == SG_NO_MOMENT && sg_moment_differs(projector->stage, moment))
        survey->difference = moment->index;
    if (survey->suspect == SG_NO_MOMENT && meets(projector->film, moment, suspect))
        survey->suspect = moment->index;
    for (int side = 0; side < projector->film->sides; side++)
        survey->largest_state = SG_MAX(survey->largest_state, moment->frames[side].state_size);
}

static bool survey_film(sg_projector *projector, sg_step_range steps, const sg_situation *suspect,
                        sg_error *error)
{
    sg_survey *survey = &projector->survey;
    const sg_moment *moment;
    while ((moment = sg_next_moment(projector->film)) && moment->step <= steps.to) {
        if (moment->step >= steps.from)
            survey_moment(projector, moment, suspect);
        else if (!survey->differed_before)
            survey->differed_before = sg_moment_differs(projector->stage, moment);
    }
    return sg_check_film(projector->film, error) &&
           (survey->first != SG_NO_MOMENT || sg_fail_no_steps(projector->film, error));
}

bool sg_open_projector(sg_projector *projector, const sg_replay *replay, sg_step_range steps,
                       const sg_situation *suspect, sg_error *error)
{
    *projector = (sg_projector){
        .survey = {.first = SG_NO_MOMENT, .difference = SG_NO_MOMENT, .suspect = SG_NO_MOMENT}};
    const sg_survey *survey = &projector->survey;
    projector->film = sg_open_film(replay, error);
    projector->stage = projector->film ? sg_new_stage(projector->film, error) : NULL;
    return projector->stage && survey_film(projector, steps, suspect, error) &&
           sg_open_clip(&projector->clip, projector->film, survey->first, survey->last,
                        survey->largest_state, error);
}

void sg_close_projector(sg_projector *projector)
{
    sg_close_clip(&projector->clip);
    free(projector->stage);
    sg_close_film(projector->film);
}

int64_t sg_opening_index(const sg_survey *survey)
{
    if (survey->difference != SG_NO_MOMENT)
        return survey->difference;
    return survey->suspect != SG_NO_MOMENT ? survey->suspect : survey->first;
}
