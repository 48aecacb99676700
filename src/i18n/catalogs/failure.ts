import type { Catalog } from '../catalog.js';

/** One message for each way in which a request to the host can fail. */
const en = {
  unsupported: 'This app does not offer this action.',
  temporary: 'That did not go through. Try again.',
  timeout: 'There was no reply in time. It is safe to try again.',
  cancelled: 'Cancelled.',
  refused: 'The request was refused.',
  forbidden: 'You are not allowed to do this.',
  rejected: 'This content did not pass review.',
  revoked: 'You no longer have access to this conversation.',
};

const zh: typeof en = {
  unsupported: '此应用不提供该操作。',
  temporary: '操作未成功，请重试。',
  timeout: '等待响应超时，可以放心重试。',
  cancelled: '已取消。',
  refused: '请求被拒绝。',
  forbidden: '你没有执行此操作的权限。',
  rejected: '内容未通过审核。',
  revoked: '你已无权访问此对话。',
};

export const failureStrings: Catalog<typeof en> = { name: 'failure', en, zh };
