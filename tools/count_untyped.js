// Prints how many property reads in the games' panels the type checker knows nothing of, as JSON.

import { stdout } from "node:process";
import ts from "typescript";

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const isPanel = (name) => /panels\/games\/.*\.js$/.test(name);
const program = ts.createProgram(fileNames.filter(isPanel), options);
const checker = program.getTypeChecker();
const count = { reads: 0, untyped: 0 };

function visit(node) {
  if (ts.isPropertyAccessExpression(node) || (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))) {
    count.reads++;
    if (checker.getTypeAtLocation(node).flags & ts.TypeFlags.Any) count.untyped++;
  }
  ts.forEachChild(node, visit);
}

for (const file of program.getSourceFiles()) if (isPanel(file.fileName)) visit(file);
stdout.write(JSON.stringify(count));
