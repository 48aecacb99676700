import '../../../dist/define/final-response.js';

export const answerDriver = (highlight) => ({
  mount(host) {
    const element = Object.assign(document.createElement('tf-final-response'), { playback: 'skip', highlight });
    const show = (text, streaming) => {
      element.message = { kind: 'message', id: 'a', role: 'assistant', phase: 'final_answer', text, streaming };
    };
    host.append(element);
    return { update: (text) => show(text, true), finish: () => show(element.message.text, false) };
  },
});

export default answerDriver('off');
