import { PLOT, type PlotParams, SIDES, type SidesParams } from '../protocol/comparing';
import { plot } from '../service/ranking/comparing/plot';
import { sides } from '../service/ranking/comparing/sides';
import { runnableAt } from '../service/results/line';
import { type Context, serve } from './context';

export function serveComparing(context: Context): void {
  const { service } = context;
  serve(
    context,
    PLOT,
    ({ uri, line, p }: PlotParams, signal) => service.latest(uri, async (view) => plot(await runnableAt(view, line, signal), p)),
  );
  serve(context, SIDES, ({ uri, line, ...chosen }: SidesParams, signal) =>
    service.latest(uri, async (view) => sides(await runnableAt(view, line, signal), chosen)),
  );
}
