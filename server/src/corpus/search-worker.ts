import { EmbeddedBackend } from './embedded-backend';
import { serveBackend } from './serve-backend';

serveBackend(EmbeddedBackend);
