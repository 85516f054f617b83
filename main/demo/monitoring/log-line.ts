/** The names that Compose gives the containers' log streams. */
export type LoggingService = 'backend' | 'genieai-chatqna' | 'genieai-retriever';

/** The Python services write `WARNING` where the backend writes `WARN`. */
export type LogLevel = 'INFO' | 'WARN' | 'WARNING' | 'ERROR';

export interface LogLine {
  /** Milliseconds since 1970. */
  at: number;
  level: LogLevel;
  service: LoggingService;
  message: string;
  fields: Record<string, string>;
}
