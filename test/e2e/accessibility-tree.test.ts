import { describe, expect, it } from 'vitest';
import { drag, eventually, press, useThread } from './accessibility/support.js';

const open = useThread();
const NEEDS_NAME = /^(button|link|checkbox|textbox|searchbox|menu|menuitem|toolbar|dialog|region|heading)$/;

async function treeOf(page) {
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const inOrder = (node) => (node ? [node, ...node.childIds.flatMap((id) => inOrder(byId.get(id)))] : []);
  return inOrder(nodes[0])
    .filter(({ ignored }) => !ignored)
    .map(({ role, name, properties = [] }) => ({
      role: role.value,
      name: name?.value ?? '',
      ...Object.fromEntries(properties.map(({ name, value }) => [name, value.value])),
    }));
}

describe("Chromium's accessibility tree", () => {
  it('has a heading per message, and no folded text', async () => {
    const tree = await treeOf(await open());
    const headings = tree.filter(({ role }) => role === 'heading').map(({ level, name }) => `${level} ${name}`);
    expect(headings).toEqual(['2 You', '3 Assistant', '2 You', '3 Assistant']);
    expect(tree.filter(({ name }) => name.includes('Probing'))).toEqual([]);
    expect(tree.filter(({ live }) => live)).toEqual([]);
  });

  it('names every control of every tool', async () => {
    const page = await open();
    async function expectNames(role, name) {
      await page.getByRole(role, { name }).first().waitFor();
      const tree = await treeOf(page);
      expect(tree.filter((node) => NEEDS_NAME.test(node.role) && !node.name.trim())).toEqual([]);
    }
    await drag(page, 'check 101');
    await expectNames('toolbar', 'Selected text');
    await page.getByRole('button', { name: 'Send to myself' }).click();
    await expectNames('dialog', 'Send to myself');
    await press(page, 'Escape');
    await page.getByRole('button', { name: 'Mark', exact: true }).click();
    await page.getByRole('button', { name: /^Marks/ }).click();
    await expectNames('button', /Unmark/);
    await press(page, 'Escape', 'Control+f');
    await expectNames('button', 'Next match');
    await page.getByRole('button', { name: 'More actions' }).last().click();
    await expectNames('menu', 'Message actions');
    await page.getByRole('menuitem', { name: 'Select messages' }).click();
    await expectNames('checkbox', 'You: Is service 101 up?');
    await page.getByRole('button', { name: 'Forward' }).click();
    await expectNames('checkbox', 'Billing desk');
  });
});

describe('announcements', () => {
  it('are three for a turn of 300 deltas and an approval, and none for history', async () => {
    const page = await open('turns=60');
    await press(page, 'Tab', 'Home', 'End');
    await page.evaluate(async () => {
      transcript.turns = [...turns(70, 100), ...transcript.turns];
      const options = [{ id: 'yes', effect: 'allow' }];
      const request = { kind: 'request', id: 'r', requestId: 'r', type: 'command', command: 'make clean', options };
      const items = (count, streaming) => [
        { ...request, status: count < 100 ? 'pending' : 'answered' },
        message('a', 'assistant', 'word '.repeat(count), { phase: 'final_answer', streaming }),
      ];
      await live([]);
      for (let count = 1; count <= 300; count++) await live(items(count, true));
      await live(items(300, false), 'completed');
    });
    await press(page, 'Home', 'End');
    // Announcements keep their order, so any stray one comes before this.
    await page.getByRole('button', { name: 'Copy answer' }).last().click();
    await eventually(() => page.evaluate(() => heard)).toEqual([
      'The agent is working.',
      'The agent needs your approval.',
      'The agent is done.',
      'Copied',
    ]);
  });

  it('name a question and a stop, in the language of the page', async () => {
    const page = await open('lang=zh-CN');
    await page.evaluate(async () => {
      const asking = { kind: 'request', id: 'q', requestId: 'q', type: 'question', status: 'pending', options: [] };
      await live([asking]);
      await live([asking], 'interrupted');
    });
    await eventually(() => page.evaluate(() => heard)).toEqual([
      '助手正在处理。',
      '助手有问题需要你回答。',
      '助手已停止。',
    ]);
  });
});
