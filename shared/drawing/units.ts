export const MILLIMETRES_AN_INCH = 25.4;

// In points, as pages and the weights of lines are measured.
export const INCH = 72;
export const MILLIMETRE = INCH / MILLIMETRES_AN_INCH;
