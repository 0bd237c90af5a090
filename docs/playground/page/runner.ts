// A worker that always turns to the newest job.

import { embedded } from "./embedded";
import type { Order, Reply } from "./protocol";

/** An outdated job gets this long to end by itself, which is cheaper than a new worker. */
const PATIENCE_MS = 150;

const workerUrl = URL.createObjectURL(new Blob([embedded.worker], { type: "text/javascript" }));

interface Task {
  order: Order;
  onReply: (reply: Reply) => void;
}

export class Runner {
  private worker: Worker | null = null;
  private running: Task | null = null;
  private waiting: Task | null = null;
  private timer = 0;

  constructor(private readonly solvers: WebAssembly.Module) {}

  /** From now on, no reply to an earlier job is passed on. */
  run(order: Order, onReply: (reply: Reply) => void): void {
    if (this.running && !this.waiting) {
      this.timer = setTimeout(() => {
        this.endWorker();
        this.startWaiting();
      }, PATIENCE_MS);
    }
    this.waiting = { order, onReply };
    if (!this.running) this.startWaiting();
  }

  private startWaiting(): void {
    clearTimeout(this.timer);
    this.worker ??= this.newWorker();
    this.worker.postMessage(this.waiting?.order);
    this.running = this.waiting;
    this.waiting = null;
  }

  private newWorker(): Worker {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    worker.onerror = ({ message }) => this.receive({ kind: "failed", message });
    worker.postMessage(this.solvers);
    return worker;
  }

  private endWorker(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = null;
    this.running = null;
  }

  private receive(reply: Reply): void {
    const task = this.running;
    if (reply.kind === "failed") this.endWorker();
    if (reply.kind === "done") this.running = null;
    if (!this.waiting) task?.onReply(reply);
    else if (!this.running) this.startWaiting();
  }
}
