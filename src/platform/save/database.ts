// The part of IndexedDB that the save uses. Each call may reject.

export interface Database<Value> {
  get(key: string): Promise<Value | undefined>;
  set(key: string, value: Value): Promise<void>;
  del(key: string): Promise<void>;
  entries(): Promise<[string, Value][]>;
}
