import { MarkstreamVirtualTimeline } from 'markstream-vue';
import 'markstream-vue/index.css';
import { createApp, h } from 'vue';

export default {
  prepare: (thread) =>
    thread.flatMap(({ question, answer }, index) => [
      { id: `q${index}`, kind: 'user-message', text: question },
      { id: `a${index}`, kind: 'assistant-markdown', content: answer, final: true },
    ]),
  open(host, items) {
    const options = { stickToBottom: true, markdownMode: 'chat', renderCodeBlocksAsPre: true, markdownFade: false };
    const timeline = () =>
      h(MarkstreamVirtualTimeline, { items, threadKey: 'bench', ...options, style: { height: '790px' } });
    createApp(timeline).mount(host);
  },
};
