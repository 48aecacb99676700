import { answerDriver } from './turnfold.mjs';

export default { ...answerDriver('on'), loadMs: 1500 };
