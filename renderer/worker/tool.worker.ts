import { serve } from './serve';
import { TOOL_JOBS } from './tool-jobs';

serve(TOOL_JOBS);
