/** What the module has put on record, read from the server's writes alone. */

export class Ledger {
  /** The latest form of every record ever written, by id, with its actor. */
  records = new Map();

  /** What these writes added: notes, changed records, and the ids of hits. */
  read(writes) {
    const news = { notes: [], records: new Map(), hits: [], commits: 0 };
    for (const { flags } of writes.flatMap(({ documentName, entries }) => (documentName === "Actor" ? entries : []))) {
      const { journal, inbox = {} } = flags?.["open-wounds"] ?? {};
      for (const entry of Object.values(inbox)) if (entry?.event?.type === "hit") news.hits.push(entry.event.id);
      if (!journal) continue;
      news.commits++;
      for (const stored of journal.records) {
        const [record, known] = [{ ...stored, actor: journal.actor }, this.records.get(stored.id)];
        const added = record.notes.slice(known?.notes.length ?? 0);
        if (added.length || !known || known.undone !== record.undone) news.records.set(record.id, record);
        news.notes.push(...added.map((note) => ({ ...note, actor: record.actor, record: record.id })));
        this.records.set(record.id, record);
      }
    }
    return news;
  }
}
