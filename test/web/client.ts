// A client on types that openapi-typescript generates. client.test.js compiles and runs it.
import createClient from "openapi-fetch";
import type { paths } from "./schema.js";

export async function replayPastDaily(baseUrl: string, date: string): Promise<string> {
  const client = createClient<paths>({ baseUrl });
  const daily = await client.GET("/v1/daily/{game}/{variant}/{date}", { params: { path: { game: "spider", variant: "4-suit", date } } });
  if (!daily.data?.seed) throw new Error(daily.error?.detail);
  const params = { path: { game: daily.data.game, variant: daily.data.variant, seed: daily.data.seed } };
  const solution = await client.GET("/v1/solutions/{game}/{variant}/{seed}", { params });
  if (!solution.data) throw new Error(solution.error.detail);
  const report = await client.POST("/v1/deals/{game}/{variant}/{seed}/replay", { params, body: { moves: solution.data.moves } });
  if (!report.data) throw new Error(report.error.detail);
  return report.data.result;
}
