// Surveys a large maze away from the page, so that typing never waits for it.
import { surveyText } from './survey.ts';

addEventListener('message', ({ data }: MessageEvent<string>) => {
  const survey = surveyText(data);
  postMessage(survey, { transfer: [survey.cells.buffer, survey.route.buffer] });
});
