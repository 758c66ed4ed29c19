import type { RankingModel } from '../../protocol/ranking';
import { DEFAULT_RANKING, formatParameter, MODELS, PARAMETERS } from '../../query/ranking';

/** The table of models, as a picker needs it. */
export function rankingModels(): RankingModel[] {
  return Object.entries(MODELS).map(([name, { title, explanation, parameters }]) => ({
    name,
    title,
    explanation,
    parameters: parameters.map((parameter) => {
      const { explanation, choices, numbers } = PARAMETERS[parameter];
      return {
        name: parameter,
        explanation,
        byDefault: formatParameter(DEFAULT_RANKING, parameter),
        choices,
        takesNumbers: numbers !== undefined,
      };
    }),
  }));
}
