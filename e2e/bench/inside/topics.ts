export { groupQuestions } from '../../../main/analysis/topics/group-questions';
