// Installs OpenSearch and runs it on loopback until it is interrupted. Its data goes when it stops.
// Usage: npm run cluster [-- --nodes 2 --port 9200 --heap 2g]
import { parseArgs } from 'node:util';
import { startCluster } from './cluster/local-cluster.mjs';

const options = { nodes: { type: 'string', default: '1' }, port: { type: 'string', default: '9200' }, heap: { type: 'string' } };
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0));
try {
  const { values } = parseArgs({ options });
  const wrong = ['nodes', 'port'].find((name) => !/^[1-9]\d*$/.test(values[name]));
  if (wrong) throw new Error(`--${wrong} must be a positive whole number.`);
  const { nodes } = await startCluster({ size: Number(values.nodes), port: Number(values.port), heap: values.heap });
  console.log(`OpenSearch is running at ${nodes.map(({ url }) => url).join(' and ')}. Ctrl+C stops it and deletes its data.`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
