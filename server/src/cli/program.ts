/** The commands and their options. Each command's code is loaded only when it runs. */
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../../package.json';
import { reasonFor } from '../service/wording';
import { defineAsking } from './commands/asking';
import { defineDuplicates } from './commands/duplicates';
import { defineEditing } from './commands/editing';
import { defineLint } from './commands/lint';
import { defineRanking } from './commands/ranking';
import { defineRecall } from './commands/recall';
import { defineReporting } from './commands/reporting';
import { defineResults } from './commands/results';
import { finish, lazily, takingApproval, takingCorpus, takingQuery, WITHOUT_DUPLICATES } from './commands/common';
import { defineTesting } from './commands/testing';
import { defineTranslation } from './commands/translation';
import { type CorpusOptions, EXIT } from './options';
import { complain, surviveClosedPipes } from './terminal';

const COMMAND_GROUPS: ((program: Command) => void)[] = [
  defineResults, defineLint, defineEditing, defineTranslation, defineRanking, defineAsking,
  defineTesting, defineReporting, defineRecall, defineDuplicates,
];

type StartServer = (transport: 'stdio' | 'node-ipc', allowRemote: string[] | undefined) => Promise<void>;

export async function runCommand(argv: string[], startServer: StartServer): Promise<void> {
  surviveClosedPipes();
  try {
    await defineProgram(startServer).parseAsync(argv);
  } catch (error) {
    // Commander has already printed its message, or the help that was asked for.
    if (!(error instanceof CommanderError)) complain(reasonFor(error));
    finish(error instanceof CommanderError && error.exitCode === 0 ? EXIT.done : EXIT.badInput);
  }
}

function defineProgram(startServer: StartServer): Command {
  const program = new Command('bquery')
    .description('Exact counts and ranked results for terms-and-connectors searches.')
    .version(version)
    .exitOverride();

  takingCorpus(program.command('index').description("build a folder's index, or bring it up to date").argument('[dir]', 'the corpus root'))
    .option('--rebuild', 'read every file again, into a new index')
    .option('--replace', "make a cluster's index hold just this folder's files, as after moving the folder")
    .action(lazily(async () => (await import('./index-commands')).index));

  takingQuery(program.command('count').description('count the documents that each line finds').argument('[file]', 'a .bq file'))
    .option(...WITHOUT_DUPLICATES)
    .action(lazily(async () => (await import('./count')).count));

  for (const define of COMMAND_GROUPS) define(program);

  program.command('analyze').description("show a file's fields, paragraphs and sentences").argument('<file>', 'a document')
    .option('--corpus <dir>', 'the folder that ids start from, and whose bquery.json applies')
    .option('--json', 'print JSON')
    .action(lazily(async () => (await import('./analyze')).analyze));

  takingCorpus(program.command('clear').description("delete a folder's index").argument('[dir]', 'the corpus root'))
    .action(lazily(async () => (await import('./index-commands')).clear));

  takingApproval(program.command('lsp').description('run the language server'))
    .option('--stdio', 'talk over standard input and output (the default)')
    .addOption(new Option('--node-ipc', "talk over Node's channel to the parent process").conflicts('stdio'))
    .option('--clientProcessId <pid>', 'exit when this process does')
    .action((options: CorpusOptions & { nodeIpc?: boolean }) => startServer(options.nodeIpc ? 'node-ipc' : 'stdio', options.allowRemote));

  return program;
}
