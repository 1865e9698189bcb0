import { api, type GroupFilter, type GroupRow } from "$/api";

const everything: GroupFilter = {
  text: "",
  defect_types: [],
  sources: [],
  categories: [],
  states: [],
  owners: [],
  suites: [],
  min_confidence: null,
  max_confidence: null,
  fold_known: false,
  unfolded: null,
};

/** All of a run's groups but these, to choose one from. */
export async function otherGroups(run: number, but: number[]): Promise<GroupRow[]> {
  const { groups } = await api.groups(run, everything, { offset: 0, limit: 2 ** 31 });
  return groups.rows.filter(({ id }) => !but.includes(id));
}
