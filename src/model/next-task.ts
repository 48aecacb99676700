/** Lets the page paint and take input. A timer would do too, but it waits 4 ms, and a hidden tab runs only one a second. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });
}
