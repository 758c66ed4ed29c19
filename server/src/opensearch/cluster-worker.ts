import { serveBackend } from '../corpus/serve-backend';
import { ClusterBackend } from './cluster-backend';

serveBackend(ClusterBackend);
